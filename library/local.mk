# The standard library is compiled into the programs.
EMBEDDED += \
	library/attributes.yaml \
	library/bearings.yaml \
	library/body.yaml \
	library/controls.yaml \
	library/describing.yaml \
	library/devices.yaml \
	library/dialogue.yaml \
	library/directions.yaml \
	library/exertion.yaml \
	library/fire.yaml \
	library/gestures.yaml \
	library/handling.yaml \
	library/harming.yaml \
	library/help.yaml \
	library/history.yaml \
	library/holding.yaml \
	library/liquids.yaml \
	library/messages.yaml \
	library/moving.yaml \
	library/opening.yaml \
	library/ropes.yaml \
	library/scoring.yaml \
	library/seeing.yaml \
	library/senses.yaml \
	library/staging.yaml \
	library/talking.yaml \
	library/transcript.yaml \
	library/understanding.yaml \
	library/working.yaml \
	library/writing.yaml
