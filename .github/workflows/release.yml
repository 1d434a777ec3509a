# On a tag, packs the archives and attaches them to a draft release. The work is in `cargo xtask dist`.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  dist:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, parts: native windows playground }
          - { os: macos-latest, parts: native }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes clang gcc-mingw-w64-x86-64-posix
          rustup target add x86_64-pc-windows-gnu wasm32-unknown-unknown
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install --requirement crates/xtask/src/dist/requirements.txt
          echo "$RUNNER_TEMP/zig/bin" >>"$GITHUB_PATH"
      - run: cargo xtask dist ${{ matrix.parts }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: target/dist/*

  draft:
    needs: dist
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --repo "$GITHUB_REPOSITORY" finalist-*
        env:
          GH_TOKEN: ${{ github.token }}
