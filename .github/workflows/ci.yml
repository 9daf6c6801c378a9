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

  installers:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-26, macos-26-intel]
        include:
          # A Linux bundle needs a glibc as new as its builder's, and old runners are withdrawn.
          - os: ubuntu-latest
            container: debian:12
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

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress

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

      - name: Install and check, on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /S -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          python packaging/installers/check_program.py "$env:LOCALAPPDATA/Programs/Tenwise/tenwise.com"

      - name: Install for all users, check and uninstall, on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item dist/*-setup.exe).FullName -ArgumentList /ALLUSERS -Wait -PassThru
          if ($setup.ExitCode) { exit $setup.ExitCode }
          python packaging/installers/check_program.py "$env:ProgramFiles/Tenwise/tenwise.com"
          if ($LASTEXITCODE) { exit $LASTEXITCODE }
          Start-Process "$env:ProgramFiles/Tenwise/uninstall.exe" -ArgumentList /S -Wait
          if (Test-Path "$env:ProgramFiles/Tenwise") { throw "Uninstalling left files behind." }

      - name: Install and check, on macOS
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/volume"
          ditto "$RUNNER_TEMP/volume/Tenwise.app" /Applications/Tenwise.app
          hdiutil detach "$RUNNER_TEMP/volume"
          python packaging/installers/check_program.py /Applications/Tenwise.app/Contents/MacOS/tenwise

      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ matrix.os }}
          path: dist/
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: pictures-${{ matrix.os }}
          path: build/installers/check-program/self-test/

  release:
    if: github.ref_type == 'tag'
    needs: [test, installers]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true
      - run: |
          sha256sum --check ./*.sha256
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./tenwise* --clobber
