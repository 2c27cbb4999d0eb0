; Installs for the current user alone. Saved games live elsewhere, so upgrading and uninstalling leave them be.
; windows.py defines SOURCE, ICON, TEXTS, OUT, VERSION and, under Wine, AMD64.

!ifdef AMD64
  Target amd64-unicode ; 64-bit Wine cannot run the usual 32-bit stub
!else
  Unicode true
!endif
!include MUI2.nsh
!include FileFunc.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tabletop"

Name "Tabletop"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
InstallDir "$LOCALAPPDATA\Programs\Tabletop"
InstallDirRegKey HKCU "${KEY}" "InstallLocation"
BrandingText "Tabletop ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Tabletop"
VIAddVersionKey FileDescription "Tabletop installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tabletop.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(PlayNow)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(SavesAreKept)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${TEXTS}" ; build.spec writes it from tabletop/translating/installer_texts.py

; Only our own files go: the player may have chosen a folder that holds other things.
!macro RemoveProgram
  ${While} ${FileExists} "$INSTDIR\tabletop.exe"
    Delete "$INSTDIR\tabletop.exe"
    ${If} ${FileExists} "$INSTDIR\tabletop.exe"
    ${AndIf} ${Cmd} `MessageBox MB_RETRYCANCEL "$(IsRunning)" /SD IDCANCEL IDCANCEL`
      Abort "$(IsStillRunning)"
    ${EndIf}
  ${EndWhile}
  ${If} ${FileExists} "$INSTDIR\_internal\tabletop\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${SOURCE}"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tabletop.lnk" "$INSTDIR\tabletop.exe"
  WriteRegStr HKCU "${KEY}" DisplayName "Tabletop"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\tabletop.exe"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  ${GetSize} "$INSTDIR\_internal" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tabletop.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
