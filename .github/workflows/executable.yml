name: Executable

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest that is not retiring, since the result needs a C library as new as its builder's.
          - { system: linux, runner: ubuntu-24.04, python: .venv/bin/python, file: hearts-hula, flags: --window }
          - { system: macos-arm64, runner: macos-26, python: .venv/bin/python, file: hearts-hula }
          - { system: macos-intel, runner: macos-26-intel, python: .venv/bin/python, file: hearts-hula }
          - { system: windows, runner: windows-2025, python: .venv/Scripts/python, file: hearts-hula.exe }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install a screen and a keyboard
        if: matrix.system == 'linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool openssl

      - name: Build
        run: python run.py build

      - name: Try the executable
        run: ${{ matrix.python }} -m shipping.check dist/${{ matrix.file }} --single-file ${{ matrix.flags }}

      - name: Try the app
        if: runner.os == 'macOS'
        run: ${{ matrix.python }} -m shipping.check "dist/Hearts & Hula.app/Contents/MacOS/Hearts & Hula"

      # An artifact's own zip would lose the permission to run, and the app's links.
      - name: Pack
        if: matrix.system != 'windows'
        run: tar -czf hearts-hula.tar.gz -C dist .

      - uses: actions/upload-artifact@v7
        with:
          name: hearts-hula-${{ matrix.system }}
          path: ${{ matrix.system == 'windows' && 'dist/hearts-hula.exe' || 'hearts-hula.tar.gz' }}
          if-no-files-found: error
