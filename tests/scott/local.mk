# Scott Adams games: small ones of our own, and the corpus where it is present.
TESTS += \
	tests/scott/codes.test.mjs \
	tests/scott/files.test.mjs \
	tests/scott/rules.test.mjs \
	tests/scott/traces.test.mjs
