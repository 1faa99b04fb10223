# The standard library is compiled into the programs.
#
# The files are read in the order of their names. That is the order of the verbs, which breaks ties
# between readings and orders the menus, so a new name for a file must keep its place in this list.
EMBEDDED += \
	library/attributes.yaml \
	library/clothes_and_food.yaml \
	library/controls.yaml \
	library/counting.yaml \
	library/data.yaml \
	library/describing.yaml \
	library/dialogue.yaml \
	library/directions.yaml \
	library/distance.yaml \
	library/exercise_and_rest.yaml \
	library/fire.yaml \
	library/gestures.yaml \
	library/hand_actions.yaml \
	library/harming.yaml \
	library/help.yaml \
	library/history_and_saves.yaml \
	library/holding_and_placing.yaml \
	library/implied_things.yaml \
	library/liquids.yaml \
	library/map.yaml \
	library/messages.yaml \
	library/moving.yaml \
	library/opening_and_locking.yaml \
	library/other_senses.yaml \
	library/ropes.yaml \
	library/scoring.yaml \
	library/seeing.yaml \
	library/senses.yaml \
	library/speech_answers.yaml \
	library/speech_going.yaml \
	library/speech_idioms.yaml \
	library/speech_questions.yaml \
	library/speech_talk.yaml \
	library/speech_words.yaml \
	library/staging.yaml \
	library/talking.yaml \
	library/time.yaml \
	library/transcript.yaml \
	library/typing_aids.yaml \
	library/walks.yaml \
	library/ways_of_going.yaml \
	library/wording_of_names.yaml \
	library/work_and_crafts.yaml \
	library/writing.yaml
