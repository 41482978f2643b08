; The installer for Windows. bundle.py copies this to build/, and fills in the version.
; It installs for one user, so it needs no administrator.
Unicode true
Name "Instant Insanity"
OutFile "..\dist\instant-insanity-@VERSION@-setup.exe"
Icon "icon.ico"
InstallDir "$LOCALAPPDATA\Programs\Instant Insanity"
RequestExecutionLevel user
SetCompressor /SOLID lzma
ManifestDPIAware true
LicenseData "..\LICENSE"

!define GAME "$INSTDIR\Instant Insanity.exe"
!define SHORTCUT "$SMPROGRAMS\Instant Insanity.lnk"
!define CLASSES "Software\Classes"
!define KIND "InstantInsanity.File"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\InstantInsanity"

Page license
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!macro EachSuffix MACRO
  !insertmacro ${MACRO} ".insanity"
  !insertmacro ${MACRO} ".insanity-pack"
  !insertmacro ${MACRO} ".insanity-results"
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; tell Explorer
!macroend
!macro Associate SUFFIX
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${KIND}"
!macroend
!macro Dissociate SUFFIX
  DeleteRegKey HKCU "${CLASSES}\${SUFFIX}"
!macroend

Section
  RMDir /r "$INSTDIR\_internal" ; an older version's libraries must not mix with these
  SetOutPath "$INSTDIR"
  File /r "..\dist\instant-insanity\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "${SHORTCUT}" "${GAME}"
  WriteRegStr HKCU "${CLASSES}\${KIND}" "" "Instant Insanity file"
  WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "${GAME},0"
  WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"${GAME}" "%1"'
  !insertmacro EachSuffix Associate
  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Instant Insanity"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "@VERSION@"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "${GAME}"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
SectionEnd

; Only what was installed is removed. Saves and settings are elsewhere, and stay.
Section "Uninstall"
  RMDir /r "$INSTDIR\_internal"
  Delete "${GAME}"
  Delete "$INSTDIR\insanity.exe"
  Delete "$INSTDIR\LICENSE"
  Delete "$INSTDIR\THIRD-PARTY.txt"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${CLASSES}\${KIND}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro EachSuffix Dissociate
SectionEnd
