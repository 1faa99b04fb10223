# Extensions, which are installed for authors to copy into their stories.
nobase_dist_pkgdata_DATA = \
	extensions/knowledge/example.test \
	extensions/knowledge/example.yaml \
	extensions/knowledge/extension.yaml \
	extensions/menus/example.test \
	extensions/menus/example.yaml \
	extensions/menus/extension.yaml

TESTS += extensions/knowledge/example.test
TESTS += extensions/menus/example.test
