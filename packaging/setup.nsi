; The Windows installer: for one user, with no administrator. /S makes it silent.
!include common.nsh
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Tavoliere"
InstallDirRegKey HKCU "${UNINSTALL}" InstallLocation

!define MUI_FINISHPAGE_RUN "$INSTDIR\Tavoliere.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro Languages
!insertmacro Words tris "Memoria del Tris" "Tris memory"
!insertmacro Words navale "Partita di battaglia navale" "Battleship game"
!insertmacro Words schedina "Schedina" "Pools slip"
!insertmacro Words correzione "Classe corretta" "Marked class"
!insertmacro Words esercizio "Esercizio da correggere" "Exercise for marking"
!insertmacro Words hsgf "Partita di Hex" "Hex game"
!insertmacro Words sgf "Partita in formato SGF" "SGF game record"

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

Section
  !insertmacro RequireAllClosed
  SetOutPath "$INSTDIR"
  ; The examples are built in. As files they could be edited, and then lost at an upgrade.
  File "${FILES}/Tavoliere.exe" "${FILES}/tavoliere-cli.exe" "${FILES}/LICENSE.txt" "${FILES}/Guida-docenti.txt" "${FILES}/uninstall.exe"
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Tavoliere.lnk" "$INSTDIR\Tavoliere.exe"
  !insertmacro Claim tris
  !insertmacro Claim navale
  !insertmacro Claim schedina
  !insertmacro Claim correzione
  !insertmacro Claim esercizio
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
