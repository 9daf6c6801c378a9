; Installs for one user, with no administrator. tenwise.wxs installs for the whole computer.
; installers/windows_packages.py gives the definitions.
; Games are kept in $LOCALAPPDATA\tenwise, which nothing here touches.

Target amd64-unicode  ; Windows on ARM runs this too, and a 32-bit Windows says that it cannot
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor ${COMPRESSOR}
SetCompressorDictSize 64
AllowSkipFiles off  ; or a silent install would leave out what it cannot write, and report success

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define APPS_LIST "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tenwise"
!define CLASSES "Software\Classes"
!define GAME_TYPE "Tenwise.Game"
; Windows’ own statuses.
!define WRONG_OPTION 87
!define WINDOWS_TOO_OLD 1150
!define WRONG_PROCESSOR 1633

Name "Tenwise"
OutFile "${SETUP}"
BrandingText "Tenwise ${VERSION}"
!uninstfinalize '"${PYTHON}" "${SIGNER}" "%1"' = 0

VIProductVersion "${NUMBERS}"
VIAddVersionKey "CompanyName" "${PUBLISHER}"
VIAddVersionKey "FileDescription" "Tenwise setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "© ${PUBLISHER}, MIT licence"
VIAddVersionKey "ProductName" "Tenwise"
VIAddVersionKey "ProductVersion" "${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)$\n$\n$(upgrade)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tenwise.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(run)"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(remove)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${LANGUAGES}"  ; Windows picks among them, and takes the first if it finds none of its own

; A running program cannot be opened for writing. Going on would leave half of it behind.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(close)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only our own files, since /D can name a folder that holds others.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "tenwise.exe"
  !insertmacro WaitUntilClosed "tenwise.com"
  ${If} ${FileExists} "$INSTDIR\_internal\tenwise_resources\*.*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\tenwise.exe"
  Delete "$INSTDIR\tenwise.com"
  Delete "$INSTDIR\tenwise.pkg"
  Delete "$INSTDIR\SOURCE.txt"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro Refuse WORDS STATUS
  MessageBox MB_OK|MB_ICONSTOP "${WORDS}" /SD IDOK
  SetErrorLevel ${STATUS}
  Quit
!macroend

Function .onInit
  ; Or a deployment script would install for its own account alone, or wait for a click.
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/ALLUSERS" $0
  ${IfNot} ${Errors}
    SetErrorLevel ${WRONG_OPTION}
    Quit
  ${EndIf}

  ${IfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    !insertmacro Refuse "$(too_old)" ${WINDOWS_TOO_OLD}
  ${EndIf}
  !if ${PROCESSOR} == arm64
    ${IfNot} ${IsNativeARM64}
      !insertmacro Refuse "$(not_arm)" ${WRONG_PROCESSOR}
    ${EndIf}
  !endif

  ; The folder is the one given with /D, or else an earlier version's, or else the usual one.
  ${If} $INSTDIR == ""
    ReadRegStr $INSTDIR HKCU "${APPS_LIST}" "InstallLocation"
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR "$LOCALAPPDATA\Programs\Tenwise"
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tenwise.lnk" "$INSTDIR\tenwise.exe"

  WriteRegStr HKCU "${CLASSES}\.tenwise" "" "${GAME_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}" "" "$(file)"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\DefaultIcon" "" "$INSTDIR\tenwise.exe,0"
  WriteRegStr HKCU "${CLASSES}\${GAME_TYPE}\shell\open\command" "" '"$INSTDIR\tenwise.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${APPS_LIST}" "DisplayName" "Tenwise"
  WriteRegStr HKCU "${APPS_LIST}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APPS_LIST}" "DisplayIcon" "$INSTDIR\tenwise.exe,0"
  WriteRegStr HKCU "${APPS_LIST}" "Publisher" "${PUBLISHER}"
  WriteRegStr HKCU "${APPS_LIST}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${APPS_LIST}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${APPS_LIST}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${APPS_LIST}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${APPS_LIST}" "NoModify" 1
  WriteRegDWORD HKCU "${APPS_LIST}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tenwise.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.tenwise" ""
  ${If} $0 == "${GAME_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.tenwise"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${GAME_TYPE}"
  !insertmacro AnnounceFileTypes
  DeleteRegKey HKCU "${APPS_LIST}"
SectionEnd
