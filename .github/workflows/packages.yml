name: Packages

on:
  push:
    tags: ["v*"]
  pull_request:
    paths: [packaging/**, pyproject.toml, .github/workflows/packages.yml]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-22.04 # a bundle runs on no older Linux than built it
            program: dist/inktune/inktune
            folder: inktune
            archive: gztar
            screen: xvfb-run --auto-servernum
          - os: windows-latest
            program: dist/inktune/inktune.exe
            folder: inktune
            archive: zip
          - os: macos-latest
            program: dist/Inktune.app/Contents/MacOS/inktune
            folder: Inktune.app
            archive: gztar
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the libraries that the bundle takes along
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes --no-install-recommends xvfb xauth libgl1 libglib2.0-0 libgomp1 libegl1 \
            libdbus-1-3 libfontconfig1 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
      - name: Build the wheel, and the bundle from it
        run: |
          python -m pip wheel --no-deps --wheel-dir wheel .
          python -m pip install "$(echo wheel/*.whl)[bundle]"
          python -m PyInstaller packaging/inktune.spec
      - name: Use the bundle
        run: PYTHONPATH=. ${{ matrix.screen }} python packaging/smoke.py ${{ matrix.program }}
      - name: Pack it, since an artifact loses links and permissions
        run: >
          python -c "import shutil;
          shutil.make_archive('out/inktune-$RUNNER_OS', '${{ matrix.archive }}', 'dist', '${{ matrix.folder }}')"
      - uses: actions/upload-artifact@v4
        with:
          name: bundle-${{ runner.os }}
          path: out/
      - if: runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: wheel
          path: wheel/

  container:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: docker build --file packaging/Dockerfile --tag inktune .
      # No more than this, since Paddle's GPU build needs a driver.
      - run: docker run --rm inktune --version
