; What the installer and the uninstaller share. scripts/package defines VERSION, FILES, ICON and OUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Tavoliere
BrandingText "Tavoliere ${VERSION}"
; A file that cannot be written is a failure, also when nobody is there to be asked.
AllowSkipFiles off

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tavoliere"
; The exit status while Tavoliere is running: Windows' own number for a file in use.
!define IN_USE 32

!macro Words name italian english
  LangString ${name} ${LANG_ITALIAN} "${italian}"
  LangString ${name} ${LANG_ENGLISH} "${english}"
!macroend

; Languages comes after the pages. The system's language is used; the first serves for any other.
!macro Languages
  !insertmacro MUI_LANGUAGE English
  !insertmacro MUI_LANGUAGE Italian
  !insertmacro Words StillRunning "Tavoliere è in esecuzione. Chiudilo, poi scegli Riprova." "Tavoliere is running. Close it, then choose Retry."
!macroend

; RequireClosed goes on only once a program is not running, which is when it can be opened for writing.
; It never closes the program itself: that may be in the middle of a lesson.
!macro RequireClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY'
      SetErrorLevel ${IN_USE}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RequireAllClosed
  !insertmacro RequireClosed Tavoliere.exe
  !insertmacro RequireClosed tavoliere-cli.exe
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend
