# The server module's targets, for the Makefile in the root to include.
# RANKRING_SERVER names a server's program, to take the place of the distribution's. Its client is
# the one beside it.
OWN_SERVER := build/redis/redis-server
SERVER := $(or $(RANKRING_SERVER),$(OWN_SERVER))
SERVER_READY := $(if $(RANKRING_SERVER),,$(OWN_SERVER))
# From conda-forge. This Redis is one of those that time out a client which has been served.
VALKEY_9 := build/conda/valkey-server-9.1.0/bin/valkey-server
REDIS_7_2 := build/conda/redis-server-7.2.11/bin/redis-server
MODULE := librankring_valkey.so
# The commit of the last release, from which the heavy tests upgrade.
RELEASE := e27fcbc06687de1f41fd55ff1a64adc6a9ac32dc
RELEASED_MODULE := build/server-released/build/$(MODULE)
SERVER_TEST := $(VENV)/bin/python -m pytest -q -p no:cacheprovider tests/valkey

.PHONY: module-server module-server-sanitized demo-server test-server test-servers \
  test-server-valkey-9 test-server-redis-7.2 test-server-sanitized bench-server

demo-server: module-server $(SERVER_READY)
	@valkey/demo.sh "$(SERVER)" build/server/$(MODULE)

test-server: module-server $(SERVER_READY) $(VENV)/ready
	RANKRING_SERVER="$(SERVER)" RANKRING_MODULE=build/server/$(MODULE) $(SERVER_TEST) \
	  --ignore tests/valkey/heavy

# What `make ci` adds to that. These also run the heavy tests.
test-servers: test-server-valkey-9 test-server-redis-7.2 test-server-sanitized
test-server-valkey-9 test-server-redis-7.2 test-server-sanitized: $(RELEASED_MODULE)

test-server-valkey-9: $(VALKEY_9) module-server $(VENV)/ready
	RANKRING_SERVER=$(VALKEY_9) RANKRING_MODULE=build/server/$(MODULE) $(SERVER_TEST)

test-server-redis-7.2: $(REDIS_7_2) module-server $(VENV)/ready
	RANKRING_SERVER=$(REDIS_7_2) RANKRING_MODULE=build/server/$(MODULE) $(SERVER_TEST)

# The server is built without the sanitizers, so their runtime is loaded first, with the C++ one
# whose throws it intercepts. Debian's server then takes the module's memory from ASan.
test-server-sanitized: module-server-sanitized $(SERVER_READY) $(VENV)/ready
	RANKRING_PRELOAD="$$(g++ -print-file-name=libasan.so) $$(g++ -print-file-name=libstdc++.so)" \
	  RANKRING_SERVER="$(SERVER)" RANKRING_MODULE=build/server-sanitized/$(MODULE) $(SERVER_TEST)

# Rewrites the figures of docs/server.md, which are from Valkey unless RANKRING_SERVER is set.
bench-server: module-server $(if $(RANKRING_SERVER),,$(VALKEY_9)) $(VENV)/ready
	$(VENV)/bin/python bench/server_bench.py "$(or $(RANKRING_SERVER),$(VALKEY_9))" \
	  build/server/$(MODULE) docs/server.md

module-server module-server-sanitized: module-%:
	@$(NEED) g++ cmake ninja-build
	cmake --preset $* --log-level=WARNING
	cmake --build build/$*

$(RELEASED_MODULE): SOURCE = $(@D:/build=)
$(RELEASED_MODULE): valkey/valkey.mk
	@$(NEED) git g++ cmake ninja-build
	@git cat-file -e $(RELEASE) 2>/dev/null || { \
	  echo "The upgrade tests build the last release from its commit, $(RELEASE)." >&2; \
	  echo "This needs a git clone with its history; in a shallow one: git fetch --unshallow" >&2; \
	  exit 1; }
	rm -rf $(SOURCE)
	mkdir -p $(SOURCE)
	git archive $(RELEASE) | tar --extract --directory $(SOURCE)
	cmake -S $(SOURCE) -B $(@D) --preset server --log-level=WARNING
	cmake --build $(@D)

# The package redis-server would start a service. All that it adds to redis-tools besides is this
# link: the server and its checker are one program, which goes by the name that it is called by.
$(OWN_SERVER):
	@$(NEED) redis-tools
	mkdir -p $(@D)
	ln -sf "$$(command -v redis-cli)" $(@D)/redis-cli
	ln -sf "$$(command -v redis-check-rdb)" $@

# Each has a folder named PACKAGE-VERSION, and its own cache, so that both can install at once.
$(VALKEY_9) $(REDIS_7_2): FOLDER = $(@D:/bin=)
$(VALKEY_9) $(REDIS_7_2):
	@command -v micromamba >/dev/null || { \
	  echo "This needs micromamba on the PATH, to get $(notdir $(FOLDER)) from conda-forge." >&2; \
	  exit 1; }
	micromamba create --quiet --yes --override-channels --channel conda-forge \
	  --root-prefix "$(CURDIR)/$(FOLDER)-cache" --prefix "$(CURDIR)/$(FOLDER)" \
	  $(subst $(@F)-,$(@F)==,$(notdir $(FOLDER)))
	rm -r $(FOLDER)-cache
