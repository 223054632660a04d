WEB_COMMON := $(call files,web/views web/bundling) web/vite.config.ts wasm/toolchain/pack-module.ts $(API_SOURCES) $(PACKAGES)
DASHBOARD_SOURCES := $(WEB_COMMON) $(call files,web/dashboard wasm/catalogue wasm/tables wasm/maps examples/saltmarsh) examples/millbrook.json \
  examples/broken.json examples/starter.json build/generated/editor-wasm.js build/generated/schema.json
WEB_BUILD := $(BIN)/vite build --config web/vite.config.ts --mode

dist/dashboard/index.html: $(DASHBOARD_SOURCES)
	$(WEB_BUILD) dashboard

dist/report.html: $(DASHBOARD_SOURCES)
	$(WEB_BUILD) report

dist/townclock-embed.js: $(WEB_COMMON) $(call files,web/embed) build/generated/player-wasm.js
	$(WEB_BUILD) embed

dist/townclock-embed.d.ts: web/embed/townclock-embed.d.ts
	@mkdir -p $(@D)
	@cp $< $@

DIST += dist/dashboard/index.html dist/report.html dist/townclock-embed.js dist/townclock-embed.d.ts
