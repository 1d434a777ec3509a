# Publishes the playground with GitHub Pages, whose source must be set to "GitHub Actions".
name: pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: sudo apt-get update && sudo apt-get install --yes clang
      - run: rustup target add wasm32-unknown-unknown
      # The archive, unlike the plain build, has every licence.
      - run: cargo xtask dist playground
      - run: unzip -q target/dist/finalist-*-playground.zip && mv finalist-*-playground site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v5
