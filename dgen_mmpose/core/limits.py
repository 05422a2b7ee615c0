"""The sizes past which labels are refused. Each is far above real use."""

FILE_BYTES = 1 << 30
#: YAML is parsed in pure Python, so it has a limit of its own.
SETTINGS_BYTES = 4 << 20
INSTANCES = 2_000_000
KEYPOINTS = 1_000
#: Instances times keypoints, which is what takes the memory.
POINTS = 100_000_000
PICTURE_PIXELS = 80_000_000
#: How many files a search below a folder looks at.
SEARCHED_FILES = 2_000_000
