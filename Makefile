.DEFAULT_GOAL := help
.PHONY: help submit test test-slow lint portability systems elsewhere installed bench-quick bench-check measure chart

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-12s %s\n", $$1, $$2 }' Makefile

submit: ## Write and test the three files for a judge, in target/submit
	@cargo submit

test: ## Run the tests
	cargo test --workspace

# Many of these wait for a clock, so more of them run at once than there are cores.
test-slow: ## Run the slow tests (wide towers, soaks and waits) and those that need C, C++, Java or Python
	cargo test --workspace --tests -- --ignored --test-threads $$(($$(nproc) + 4))

lint: ## Check formatting, clippy and rustdoc, with warnings denied
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --lib

portability: ## Test the submissions and short programs on each edition, rustc 1.63, opt-level 0 and three other CPUs
	@cargo run --quiet --package tally-bundle -- portability

systems: ## Check the workspace for Windows and macOS, and run the Windows programs under Wine
	.ci/systems

elsewhere: ## Check that a copied and a moved checkout use their own files
	.ci/elsewhere

installed: ## Package the crates, then install the last commit and run it outside the checkout
	.ci/installed

bench-quick: ## Run each quick benchmark once, untimed
	cargo bench --workspace --profile test --bench '*' -- --test '^(dice|mines|peak)/|/(21|27|32|36|38)$$'

bench-check: ## Fail if a solver runs 5% more instructions than at BASE=<revision> or benches/baseline, or if that file is stale
	@benches/check.sh "$(BASE)"

measure: ## Time the submissions, and rewrite docs/tower-times.csv
	@cargo run --quiet --release --package tally-benches --bin measure

chart: ## Redraw docs/tower-times.svg from docs/tower-times.csv
	@cargo run --quiet --release --package tally-benches --bin chart
