# Firefox, WebKit, Bun and Deno. They are large, so `make test` does without them.
.PHONY: engines

RUNTIMES := $(CURDIR)/build/runtimes

engines: export PATH := $(PATH):$(RUNTIMES)/bin
engines: $(NPM)
	scripts/install-tools.sh engines
	@{ command -v bun && command -v deno; } > /dev/null \
	  || micromamba create -y -p $(RUNTIMES) --override-channels -c conda-forge bun deno \
	  || { echo 'Put bun and deno on PATH, or micromamba to fetch them.' >&2; exit 1; }
	xvfb-run -a $(BIN)/vitest run --project engines
