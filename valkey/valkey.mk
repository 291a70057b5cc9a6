# The server module's targets, for the Makefile in the root to include.
# RANKRING_SERVER names the server's program. Its client is the one beside it.
OWN_SERVER := build/redis/redis-server
SERVER := $(or $(RANKRING_SERVER),$(OWN_SERVER))
MODULE := librankring_valkey.so
SERVER_READY := $(if $(RANKRING_SERVER),,$(OWN_SERVER))
SERVER_TEST := RANKRING_SERVER="$(SERVER)" $(VENV)/bin/python -m pytest -q -p no:cacheprovider \
  tests/valkey

.PHONY: module-server module-server-sanitized demo-server test-server test-server-sanitized \
  bench-server

demo-server: module-server $(SERVER_READY)
	@valkey/demo.sh "$(SERVER)" build/server/$(MODULE)

test-server: module-server $(SERVER_READY) $(VENV)/ready
	RANKRING_MODULE=build/server/$(MODULE) $(SERVER_TEST)

# The server is built without the sanitizers, so their runtime is loaded first, with the C++ one
# whose throws it intercepts. Debian's server then takes the module's memory from ASan.
test-server-sanitized: module-server-sanitized $(SERVER_READY) $(VENV)/ready
	RANKRING_PRELOAD="$$(g++ -print-file-name=libasan.so) $$(g++ -print-file-name=libstdc++.so)" \
	  RANKRING_MODULE=build/server-sanitized/$(MODULE) $(SERVER_TEST)

# Rewrites the figures of docs/server.md.
bench-server: module-server $(SERVER_READY) $(VENV)/ready
	$(VENV)/bin/python bench/server_bench.py "$(SERVER)" build/server/$(MODULE) docs/server.md

module-server module-server-sanitized: module-%:
	@$(NEED) g++ cmake ninja-build
	cmake --preset $* --log-level=WARNING
	cmake --build build/$*

# The package redis-server would start a service. All that it adds to redis-tools besides is this
# link: the server and its checker are one program, which goes by the name that it is called by.
$(OWN_SERVER):
	@$(NEED) redis-tools
	mkdir -p $(@D)
	ln -sf "$$(command -v redis-cli)" $(@D)/redis-cli
	ln -sf "$$(command -v redis-check-rdb)" $@
