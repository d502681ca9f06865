# .github/workflows/ai-review.yml
name: AI review

on:
  pull_request_target:
    types: [opened, reopened, synchronize, ready_for_review, labeled]
  # Only fills the cache, which GitHub lets pull_request_target read but not write.
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: ai-review-${{ github.event.pull_request.number || github.ref }}

jobs:
  ai-review:
    runs-on: ubuntu-latest
    # This job holds secrets. Add no step that checks out or runs the merge request's code.
    steps:
      - uses: acme/muster/tooling/ci-templates@v0.1.0
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
