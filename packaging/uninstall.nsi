; uninstall.exe. An NSIS uninstaller starts a copy of itself and exits at once with 0, so a script
; could never see it fail. This program holds the real one, waits for it, and exits with its status.
!include common.nsh
!include FileFunc.nsh
OutFile "${FILES}/uninstall.exe"

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_INSTFILES ; never reached
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro Languages
!insertmacro Words DataStays "Tavoliere verrà rimosso. I tuoi file, le impostazioni e le memorie restano." \
  "Tavoliere will be removed. Your files, settings and memories stay."

Function .onInit
  SetOutPath "$TEMP" ; a folder that is somebody's current one cannot be removed
  StrCpy $1 "$TEMP\Tavoliere-uninstall.exe"
  StrCpy $2 ""
  ${IfThen} ${Silent} ${|} StrCpy $2 "/S" ${|}
  WriteUninstaller $1
  ClearErrors
  ExecWait '"$1" $2 _?=$EXEDIR' $0
  ${IfThen} ${Errors} ${|} StrCpy $0 2 ${|}
  ${If} $0 = 0
    Exec '"$1" /S /LAST _?=$EXEDIR'
  ${EndIf}
  SetErrorLevel $0
  Quit
FunctionEnd

Section
SectionEnd

; With /LAST the real uninstaller only deletes uninstall.exe, as soon as that has exited.
Function un.onInit
  ClearErrors
  ${GetOptions} "$CMDLINE" "/LAST" $0
  ${IfNot} ${Errors}
    ${For} $0 1 100
      Delete "$INSTDIR\uninstall.exe"
      ${IfNotThen} ${FileExists} "$INSTDIR\uninstall.exe" ${|} ${Break} ${|}
      Sleep 100
    ${Next}
    RMDir "$INSTDIR"
    Quit
  ${EndIf}
FunctionEnd

!macro Release type
  DeleteRegKey HKCU "${CLASSES}\Tavoliere.${type}"
  DeleteRegValue HKCU "${CLASSES}\.${type}\OpenWithProgids" "Tavoliere.${type}"
  ReadRegStr $0 HKCU "${CLASSES}\.${type}" ""
  ${If} $0 == "Tavoliere.${type}"
    DeleteRegValue HKCU "${CLASSES}\.${type}" ""
  ${EndIf}
!macroend

; Only what was installed is deleted, by name, so that a file saved beside it stays.
Section Uninstall
  !insertmacro RequireAllClosed
  ClearErrors
  Delete "$INSTDIR\Tavoliere.exe"
  Delete "$INSTDIR\tavoliere-cli.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\Guida-docenti.txt"
  ${IfThen} ${Errors} ${|} Abort ${|}
  Delete "$SMPROGRAMS\Tavoliere.lnk"
  !insertmacro Release tris
  !insertmacro Release navale
  !insertmacro Release schedina
  !insertmacro Release correzione
  !insertmacro Release esercizio
  !insertmacro Release hsgf
  !insertmacro Release sgf
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
