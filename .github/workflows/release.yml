# Pushing a tag such as v1.2.3 builds the packages and the binaries, and attaches them to that release.
name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: 1.95.0

jobs:
  packages:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag is the workspace's version
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in Cargo.toml."
            exit 1
          fi
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # With micromamba, xtask takes the pinned compiler, so these are the bytes that CI tests.
      - uses: mamba-org/setup-micromamba@v2
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo xtask package
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: dist/*.sppkg
          if-no-files-found: error

  crates:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: cargo package --locked -p kudos-schema -p sppkg -p local-tenant -p copilot-workbench -p product-search

  binaries:
    strategy:
      matrix:
        include:
          # A binary needs a glibc as new as its builder's.
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-latest, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      # So that Windows needs no Visual C++ runtime installed.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -Ctarget-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
      - name: Build and archive each binary
        run: |
          mkdir dist
          for name in copilot-workbench product-search; do
            # One at a time, as they are tested: building both together would unify their features.
            cargo build --release --locked --target "$TARGET" --package "$name"
            if [ "$RUNNER_OS" = Windows ]; then
              7z a "dist/$name-$TARGET.zip" LICENSE "./target/$TARGET/release/$name.exe"
            else
              tar -czf "dist/$name-$TARGET.tar.gz" LICENSE -C "target/$TARGET/release" "$name"
            fi
          done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*
          if-no-files-found: error

  release:
    needs: [packages, crates, binaries]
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
      - name: Attach everything to the release
        run: |
          files=(*)
          sha256sum -- "${files[@]}" > SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" > /dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber "${files[@]}" SHA256SUMS
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes "${files[@]}" SHA256SUMS
          fi
