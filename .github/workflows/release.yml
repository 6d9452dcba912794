name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  packages:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag names the crate's version
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - name: Install the standard libraries and the linker
        run: |
          rustup target add aarch64-unknown-linux-gnu {x86_64,aarch64}-apple-darwin x86_64-pc-windows-gnu
          python3 -m venv "$RUNNER_TEMP/zig"
          "$RUNNER_TEMP/zig/bin/pip" install cargo-zigbuild==0.24.1 ziglang==0.17.1
          echo "$RUNNER_TEMP/zig/bin" >>"$GITHUB_PATH"
      - run: scripts/release
      - name: Draft the release
        run: gh release create "$GITHUB_REF_NAME" target/dist/* --draft --verify-tag --notes "See CHANGELOG.md."
        env:
          GH_TOKEN: ${{ github.token }}
