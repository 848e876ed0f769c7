# Copy this to .github/workflows/sweep.yaml. Orrery is in no registry: keep the tarball of `npm pack` in vendor/.
name: sweep
on:
  schedule:
    - cron: "0 3 * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  explore:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      RUNS: 10000
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm install --global ./vendor/orrery-*.tgz
      - name: explore
        run: orrery explore scenarios --runs "$RUNS" --shard ${{ matrix.shard }}/${{ strategy.job-total }} --jobs 2 --out finding.json
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: finding-${{ matrix.shard }}
          path: finding.json
