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
!define CLASSES "Software\Classes"

Name "Tabletop"
OutFile "${OUT}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32 ; MB: more than a program's size, so that the second, with the same code, adds almost nothing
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

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${While} ${FileExists} "$INSTDIR\${PROGRAM}"
    SetFileAttributes "$INSTDIR\${PROGRAM}" NORMAL
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${ExitWhile}
    ${ElseIf} ${Cmd} `MessageBox MB_RETRYCANCEL "$(IsRunning)" /SD IDCANCEL IDCANCEL`
      Abort "$(IsStillRunning)"
    ${EndIf}
  ${EndWhile}
!macroend

!macro Associate SUFFIX TYPE TITLE
  WriteRegStr HKCU "${CLASSES}\${TYPE}" "" "${TITLE}"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\DefaultIcon" "" "$INSTDIR\tabletop.exe,0"
  WriteRegStr HKCU "${CLASSES}\${TYPE}\shell\open\command" "" '"$INSTDIR\tabletop.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${TYPE}"
!macroend

; Another program may have taken the ending since.
!macro Dissociate SUFFIX TYPE
  ReadRegStr $0 HKCU "${CLASSES}\${SUFFIX}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegValue HKCU "${CLASSES}\${SUFFIX}" ""
    DeleteRegKey /ifempty HKCU "${CLASSES}\${SUFFIX}"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${TYPE}"
!macroend

; Only our own files go: the player may have chosen a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed tabletop.exe
  !insertmacro WaitUntilClosed tabletop-console.exe
  Delete "$INSTDIR\tabletop.exe"
  Delete "$INSTDIR\tabletop-console.exe"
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
  !insertmacro Associate .tabletop-save Tabletop.SavedGame "$(SavedGame)"
  !insertmacro Associate .tabletop Tabletop.AdventurePack "$(AdventurePack)"
  ${RefreshShellIcons}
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
  !insertmacro Dissociate .tabletop-save Tabletop.SavedGame
  !insertmacro Dissociate .tabletop Tabletop.AdventurePack
  ${RefreshShellIcons}
  DeleteRegKey HKCU "${KEY}"
SectionEnd
