# Firefox, WebKit, Bun, Deno and the oldest Node. They are large, so `make test` does without them.
.PHONY: engines

RUNTIMES := $(CURDIR)/build/runtimes

engines: export PATH := $(PATH):$(RUNTIMES)/bin
engines: $(NPM) build/old-bun/node_modules build/old-node/bin/node
	scripts/install-tools.sh engines
	@{ command -v bun && command -v deno; } > /dev/null \
	  || micromamba create -y -p $(RUNTIMES) --override-channels -c conda-forge bun deno \
	  || { echo 'Put bun and deno on PATH, or micromamba to fetch them.' >&2; exit 1; }
	xvfb-run -a $(BIN)/vitest run --project engines

build/old-bun/node_modules:
	npm install --prefix $(@D) --ignore-scripts bun@1.3.3

build/old-node/bin/node:
	micromamba create -y -p $(CURDIR)/build/old-node --override-channels -c conda-forge nodejs=20.12
