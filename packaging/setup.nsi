; The Windows installer: for one user, with no administrator. /S makes it silent.
; scripts/package defines VERSION, FILES, ICON and OUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Tavoliere
OutFile "${OUT}"
BrandingText "Tavoliere ${VERSION}"

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tavoliere"
InstallDir "$LOCALAPPDATA\Programs\Tavoliere"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Tavoliere.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; The system's language is used; the first serves for any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian

!macro Words name italian english
  LangString ${name} ${LANG_ITALIAN} "${italian}"
  LangString ${name} ${LANG_ENGLISH} "${english}"
!macroend
!insertmacro Words tris "Memoria del Tris" "Tris memory"
!insertmacro Words navale "Partita di battaglia navale" "Battleship game"
!insertmacro Words schedina "Schedina" "Pools slip"
!insertmacro Words hsgf "Partita di Hex" "Hex game"
!insertmacro Words sgf "Partita in formato SGF" "SGF game record"
!insertmacro Words DataStays "Tavoliere verrà rimosso. I tuoi file, le impostazioni e le memorie restano." \
  "Tavoliere will be removed. Your files, settings and memories stay."

; Offer puts Tavoliere under "Open with", and Claim also makes it the default.
!macro Offer type
  WriteRegStr HKCU "${CLASSES}\Tavoliere.${type}" "" "$(${type})"
  WriteRegStr HKCU "${CLASSES}\Tavoliere.${type}\DefaultIcon" "" "$INSTDIR\Tavoliere.exe,0"
  WriteRegStr HKCU "${CLASSES}\Tavoliere.${type}\shell\open\command" "" '"$INSTDIR\Tavoliere.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\.${type}\OpenWithProgids" "Tavoliere.${type}" ""
!macroend
!macro Claim type
  !insertmacro Offer ${type}
  WriteRegStr HKCU "${CLASSES}\.${type}" "" "Tavoliere.${type}"
!macroend
!macro Release type
  DeleteRegKey HKCU "${CLASSES}\Tavoliere.${type}"
  DeleteRegValue HKCU "${CLASSES}\.${type}\OpenWithProgids" "Tavoliere.${type}"
  ReadRegStr $0 HKCU "${CLASSES}\.${type}" ""
  ${If} $0 == "Tavoliere.${type}"
    DeleteRegValue HKCU "${CLASSES}\.${type}" ""
  ${EndIf}
!macroend
!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
  SetOutPath "$INSTDIR"
  ; The examples are built in. As files they could be edited, and then lost at an upgrade.
  File "${FILES}/Tavoliere.exe" "${FILES}/tavoliere-cli.exe" "${FILES}/LICENSE.txt"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Tavoliere.lnk" "$INSTDIR\Tavoliere.exe"
  !insertmacro Claim tris
  !insertmacro Claim navale
  !insertmacro Claim schedina
  !insertmacro Claim hsgf
  !insertmacro Offer sgf
  !insertmacro TellExplorer
  WriteRegStr HKCU "${UNINSTALL}" DisplayName Tavoliere
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\Tavoliere.exe"
  WriteRegStr HKCU "${UNINSTALL}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

; Only what was installed is deleted, by name, so that a file saved beside it stays.
Section Uninstall
  Delete "$INSTDIR\Tavoliere.exe"
  Delete "$INSTDIR\tavoliere-cli.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tavoliere.lnk"
  !insertmacro Release tris
  !insertmacro Release navale
  !insertmacro Release schedina
  !insertmacro Release hsgf
  !insertmacro Release sgf
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${UNINSTALL}"
SectionEnd
