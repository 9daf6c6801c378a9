; Installs for one user, with no administrator, or with /ALLUSERS silently for the whole computer.
; installers/windows_packages.py gives the definitions.
; Games are kept in $LOCALAPPDATA\tenwise, which nothing here touches.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor ${COMPRESSOR}
AllowSkipFiles off  ; or a silent install would leave out what it cannot write, and report success

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define APPS_LIST "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tenwise"
!define CLASSES "Software\Classes"
!define GAME_TYPE "Tenwise.Game"
!define NEEDS_ADMINISTRATOR 740  ; Windows’ own status for this

Name "Tenwise"
OutFile "${SETUP}"
BrandingText "Tenwise ${VERSION}"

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
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; From here on SHCTX and $SMPROGRAMS are the computer's, and not the user's.
!macro ActForAllUsers
  SetShellVarContext all
  UserInfo::GetAccountType
  Pop $0
  ${If} $0 != "Admin"
    !ifdef __UNINSTALL__
      ${IfNot} ${Silent}
        ExecShell "runas" "$INSTDIR\uninstall.exe"
      ${EndIf}
    !endif
    SetErrorLevel ${NEEDS_ADMINISTRATOR}
    Quit
  ${EndIf}
!macroend

Function .onInit
  SetRegView 64
  StrCpy $1 "$LOCALAPPDATA\Programs\Tenwise"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 "/ALLUSERS" $0
  ${IfNot} ${Errors}
    SetSilent silent  ; the pages speak of one user, and "Play now" would play as the administrator
    !insertmacro ActForAllUsers
    StrCpy $1 "$PROGRAMFILES64\Tenwise"
  ${EndIf}

  ; The folder is the one given with /D, or else an earlier version's, or else the usual one.
  ${If} $INSTDIR == ""
    ReadRegStr $INSTDIR SHCTX "${APPS_LIST}" "InstallLocation"
  ${EndIf}
  ${If} $INSTDIR == ""
    StrCpy $INSTDIR $1
  ${EndIf}
FunctionEnd

Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${APPS_LIST}" "InstallLocation"
  ${If} $0 == $INSTDIR
    !insertmacro ActForAllUsers
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Tenwise.lnk" "$INSTDIR\tenwise.exe"

  WriteRegStr SHCTX "${CLASSES}\.tenwise" "" "${GAME_TYPE}"
  WriteRegStr SHCTX "${CLASSES}\${GAME_TYPE}" "" "$(file)"
  WriteRegStr SHCTX "${CLASSES}\${GAME_TYPE}\DefaultIcon" "" "$INSTDIR\tenwise.exe,0"
  WriteRegStr SHCTX "${CLASSES}\${GAME_TYPE}\shell\open\command" "" '"$INSTDIR\tenwise.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr SHCTX "${APPS_LIST}" "DisplayName" "Tenwise"
  WriteRegStr SHCTX "${APPS_LIST}" "DisplayVersion" "${VERSION}"
  WriteRegStr SHCTX "${APPS_LIST}" "DisplayIcon" "$INSTDIR\tenwise.exe,0"
  WriteRegStr SHCTX "${APPS_LIST}" "Publisher" "${PUBLISHER}"
  WriteRegStr SHCTX "${APPS_LIST}" "InstallLocation" "$INSTDIR"
  WriteRegStr SHCTX "${APPS_LIST}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegStr SHCTX "${APPS_LIST}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD SHCTX "${APPS_LIST}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD SHCTX "${APPS_LIST}" "NoModify" 1
  WriteRegDWORD SHCTX "${APPS_LIST}" "NoRepair" 1
SectionEnd

Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Tenwise.lnk"

  ReadRegStr $0 SHCTX "${CLASSES}\.tenwise" ""
  ${If} $0 == "${GAME_TYPE}"
    DeleteRegKey SHCTX "${CLASSES}\.tenwise"
  ${EndIf}
  DeleteRegKey SHCTX "${CLASSES}\${GAME_TYPE}"
  !insertmacro AnnounceFileTypes
  DeleteRegKey SHCTX "${APPS_LIST}"
SectionEnd
