name: Release builds

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel-and-deb:
    runs-on: ubuntu-latest
    # A bundle runs only where the C library is at least as new as this system's.
    container: python:3.11-bookworm
    env:
      PICTURES_URL: ${{ github.server_url }}/${{ github.repository }}/raw/${{ github.sha }}/docs
    steps:
      - uses: actions/checkout@v4
      - run: python packaging/bootstrap.py wheel
      - run: python packaging/bootstrap.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            dist/*.whl
            dist/*.tar.gz
            dist/*.deb
          if-no-files-found: error

  installer-and-disk-image:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-2022, made: "dist/*-setup.exe" } # This image has NSIS.
          - { system: macos-latest, made: "dist/*.dmg" }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: python packaging/bootstrap.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: ${{ matrix.made }}
          if-no-files-found: error
