# Each target is a thin call of the tools, which set up whatever they need.
PYTHON ?= python3
TOOLS = $(PYTHON) tools

# What a user types reaches the tools through the environment, so that neither make nor the
# shell ever expands it.
OPTIONS = STUDENT NUMBER PORT DISPLAY_TYPE CONTRAST ON BOARD
MAKEOVERRIDES =
# An exported PORT=3000 is some web server's.
ifeq ($(origin PORT),environment)
PORT := $(if $(filter 0% 1% 2% 3% 4% 5% 6% 7% 8% 9%,$(value PORT)),,$(value PORT))
endif
# And an exported BOARD=RPI_PICO is some other build's.
ifeq ($(origin BOARD),environment)
BOARD := $(filter teensy pico,$(value BOARD))
endif
unexport $(OPTIONS)
$(foreach name,$(OPTIONS),$(eval export SNAKE_$(name) := $$(value $(name))))
flag = $(if $(value $(2)),--$(1)="$$SNAKE_$(2)")
WHO = $(call flag,student,STUDENT) $(call flag,number,NUMBER)
SIMULATED = $(WHO) $(call flag,board,BOARD)

KNOWN = $(OPTIONS) PYTHON PYTEST_ADDOPTS CHROMIUM CI TEENSY_SNAKE_CACHE
TYPED := $(foreach name,$(.VARIABLES),$(if $(filter command,$(origin $(name))),$(name)))
$(foreach name,$(filter-out $(KNOWN),$(TYPED)),\
  $(warning $(name) means nothing here. The options are $(OPTIONS) and PYTHON))

.PHONY: help play watch page flash check repl marks test lint bench soak pictures

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## /make \1:/p' Makefile | awk -F: '{ printf "%-15s%s\n", $$1, $$2 }'
	@echo
	@echo 'STUDENT="Your Name" NUMBER=n1234567 set the welcome screen.'
	@echo 'BOARD=pico simulates a Pico in play, watch, page and marks.'
	@echo 'flash also takes DISPLAY_TYPE=ssd1306 and CONTRAST=60.'
	@echo 'marks ON=board plays on your board. PORT=/dev/ttyACM0 chooses among several.'
	@echo 'PYTHON=python3.13 names the Python to use.'

play: ## play in the browser
	@$(TOOLS) play $(SIMULATED)

watch: ## play in the browser, and restart at each save
	@$(TOOLS) watch $(SIMULATED)

page: ## only build the page, dist/snake.html
	@$(TOOLS) page $(SIMULATED)

flash: ## put the game on a board
	@$(TOOLS) flash $(WHO) $(call flag,port,PORT) $(call flag,display-type,DISPLAY_TYPE) \
		$(call flag,contrast,CONTRAST)

check: ## test a board's wiring, part by part
	@$(TOOLS) check $(call flag,port,PORT)

repl: ## show the game's last crash, and open the board's REPL
	@$(TOOLS) repl $(call flag,port,PORT)

marks: ## play the marking scheme, and write dist/marks.html
	@$(TOOLS) marks $(SIMULATED) $(call flag,on,ON) $(call flag,port,PORT)

test: ## run the tests
	@$(TOOLS) test

lint: ## run ruff and mypy
	@$(TOOLS) lint

bench: ## measure timing and garbage against their goals
	@$(TOOLS) bench

soak: ## run the long endurance tests
	@$(TOOLS) soak

pictures: ## redraw the pictures in docs/
	@$(TOOLS) pictures
