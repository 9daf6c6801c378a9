name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # builds and checks the installers, without releasing them

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    if: github.ref_type != 'tag' && github.event_name != 'workflow_dispatch' # or `build` runs the tests
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: python packaging/dev.py test

  # Each download is tested, built and checked apart from the others, so a failure withholds only its own.
  build:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    name: build (${{ matrix.name }})
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a glibc as new as its builder's, and old runners are withdrawn.
          - { name: linux-x64, os: ubuntu-latest, container: "debian:12", tests: true }
          - { name: linux-arm64, os: ubuntu-24.04-arm, container: "debian:12" }
          - { name: windows-x64, os: windows-latest, tests: true }
          - { name: windows-arm64, os: windows-11-arm }
          - { name: macos-apple-silicon, os: macos-26, tests: true }
          - { name: macos-intel, os: macos-26-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - name: Install Debian's Python 3.11
        if: runner.os == 'Linux'
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python-is-python3
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        if: runner.os != 'Linux'
        with:
          python-version: "3.11"

      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import tenwise_qt; print(tenwise_qt.__version__)')"

      - if: matrix.tests
        run: python packaging/dev.py test

      - name: Unlock the signing certificate, if there is one
        if: runner.os == 'macOS'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain="$RUNNER_TEMP/signing.keychain-db" key="$(uuidgen)"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$key" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$key" "$keychain"
          security import "$RUNNER_TEMP/signing.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$keychain"
          security list-keychains -d user -s "$keychain"
          rm "$RUNNER_TEMP/signing.p12"

      - name: Build
        env:
          MACOS_SIGNING_IDENTITY: ${{ runner.os == 'macOS' && secrets.MACOS_SIGNING_IDENTITY || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && secrets.APPLE_ID || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && secrets.APPLE_TEAM_ID || '' }}
          APPLE_APP_PASSWORD: ${{ runner.os == 'macOS' && secrets.APPLE_APP_PASSWORD || '' }}
        run: python packaging/dev.py build

      # check_program.py runs --self-test, among other things, with a drop-in plugin.
      - name: Install and check, on Linux
        if: runner.os == 'Linux'
        run: |
          apt-get install --yes ./dist/*.deb
          python packaging/installers/check_program.py /usr/bin/tenwise

      - name: Install and check, on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/volume"
          ditto "$RUNNER_TEMP/volume/Tenwise.app" /Applications/Tenwise.app
          hdiutil detach "$RUNNER_TEMP/volume"
          python packaging/installers/check_program.py /Applications/Tenwise.app/Contents/MacOS/tenwise

      - uses: actions/upload-artifact@v7
        if: runner.os != 'Windows'
        with:
          name: checked-${{ matrix.name }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: runner.os == 'Windows'
        with:
          name: bundle-${{ matrix.name }}
          path: |
            build/installers/windows/tenwise/
            build/installers/windows/icons/
          include-hidden-files: true
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: always() && runner.os != 'Windows'
        with:
          name: pictures-${{ matrix.name }}
          path: build/installers/check-program/self-test/

  # With the same tools as `dev.py build --wine`, since wixl runs on Linux.
  pack-windows:
    if: ${{ !cancelled() && needs.build.result != 'skipped' }}
    needs: build
    strategy:
      fail-fast: false
      matrix:
        name: [windows-x64, windows-arm64]
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git python3
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: bundle-${{ matrix.name }}
          path: build/installers/windows
      - name: Pack, and sign if there is a certificate
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
          TIME_SERVER: ${{ vars.WINDOWS_TIME_SERVER || 'http://timestamp.digicert.com' }}
        run: |
          if [ -n "$CERTIFICATE" ]; then
            umask 077
            base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
            printf %s "$PASSWORD" >"$RUNNER_TEMP/password"
            export WINDOWS_SIGNING_OPTIONS="-pkcs12 $RUNNER_TEMP/signing.p12 -readpass $RUNNER_TEMP/password -ts $TIME_SERVER"
          fi
          python3 packaging/dev.py build --pack-windows
      - uses: actions/upload-artifact@v7
        with:
          name: packed-${{ matrix.name }}
          path: dist/
          if-no-files-found: error

  check-windows:
    if: ${{ !cancelled() && needs.pack-windows.result != 'skipped' }}
    needs: pack-windows
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows-x64, os: windows-latest }
          - { name: windows-arm64, os: windows-11-arm }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: pwsh
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: packed-${{ matrix.name }}
          path: dist
      - name: Install for one user, and check
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          python packaging/installers/check_program.py "$env:LOCALAPPDATA/Programs/Tenwise/tenwise.com"
      - name: Install for all users, check and remove
        run: |
          function Invoke-Installer($job, $properties) {
            $words = "$job `"$((Get-Item dist/*.msi).FullName)`" /qn /norestart $properties"
            $status = (Start-Process msiexec -ArgumentList $words -Wait -PassThru).ExitCode
            if ($status) { throw "msiexec $job gave $status." }
          }
          Invoke-Installer /i
          python packaging/installers/check_program.py "$env:ProgramFiles/Tenwise/tenwise.com"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Get-Item "$env:ProgramData/Microsoft/Windows/Start Menu/Programs/Tenwise.lnk"
          Invoke-Installer /x
          if (Test-Path "$env:ProgramFiles/Tenwise") { throw "Removing it left files behind." }
          $folder = "C:\Class $([char]0x5341)"
          Invoke-Installer /i "CLASSFOLDER=`"$folder`""
          if ("folder=$folder" -notin (Get-Content "$env:CommonProgramFiles/Tenwise/class.ini")) { throw "No class folder was set." }
      - uses: actions/upload-artifact@v7
        with:
          name: checked-${{ matrix.name }}
          path: dist/
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: pictures-${{ matrix.name }}
          path: build/installers/check-program/self-test/

  # Publishes whatever passed. Running the failed jobs again adds the rest.
  release:
    if: ${{ !cancelled() && github.ref_type == 'tag' }}
    needs: [build, check-windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          pattern: checked-*
          merge-multiple: true
          path: dist
      - working-directory: dist
        run: |
          sha256sum --check ./*.sha256
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file ../packaging/release-notes.md
          gh release upload "$GITHUB_REF_NAME" ./tenwise* --clobber
