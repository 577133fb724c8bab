name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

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
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: ${{ runner.os == 'Linux' && 'bash .ci/run' || 'sh scripts/test' }}
        env:
          PYTHON: python

  bundle:
    if: github.ref_type == 'tag'
    needs: test
    strategy:
      matrix:
        include:
          # A Linux bundle needs a C library as new as its builder's, so that is an older system.
          - os: ubuntu-22.04
            pack: tar -czf retro-blackjack-linux.tar.gz retro-blackjack
          - os: windows-latest
            pack: 7z a retro-blackjack-windows.zip retro-blackjack
          - os: macos-latest
            pack: ditto -c -k --keepParent retro-blackjack retro-blackjack-macos.zip
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python -m pip install -e ".[dev]"
      - run: python -m scripts.bundle dist
      - run: ${{ matrix.pack }}
        working-directory: dist
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/retro-blackjack-*
          if-no-files-found: error

  release:
    needs: bundle
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" retro-blackjack-* --clobber
