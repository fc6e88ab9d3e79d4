# Copy this to .github/workflows/daily.yml. Then, in the repository's settings:
#   - add a variable CROSSWORD3D_SOURCE: whatever `pip install` needs to find crossword3d, such as
#     git+https://... with the address of your copy, or the path of a wheel in this repository;
#   - under Pages, choose GitHub Actions as the source.
name: Daily crossword

on:
  schedule:
    - cron: "5 15 * * *" # Five past midnight in Japan.
  workflow_dispatch:

concurrency: daily-crossword

jobs:
  make:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - name: Install
        env:
          SOURCE: ${{ vars.CROSSWORD3D_SOURCE }}
        run: python -m pip install "${SOURCE:?set the repository variable CROSSWORD3D_SOURCE}"
      - name: Make tomorrow's puzzle, and today's if it is missing
        run: crossword3d daily --date today --days 2
      - name: Check them
        run: |
          git ls-files --others -z public/puzzles | xargs -0 -r -n 1 crossword3d check --daily
      - name: Commit them
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git add public/puzzles
          git diff --cached --quiet || { git commit -m "Add the daily crossword" && git push; }
      - name: Build the site
        run: crossword3d site public/puzzles -o site --title "The daily crossword"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  publish:
    needs: make
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
