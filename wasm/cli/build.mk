dist/cli/townclock.js: $(call files,wasm/cli wasm/node wasm/tables wasm/maps wasm/catalogue) $(API_SOURCES) $(API_MODULE) \
  examples/starter.json package.json $(PACKAGES)
	$(BIN)/vite build --config wasm/cli/vite.config.ts
	@chmod +x $@

DIST += dist/cli/townclock.js
