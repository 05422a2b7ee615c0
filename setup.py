"""Ships the top-level configs inside the package. All else is in pyproject.toml."""

from setuptools import find_packages, setup

setup(
    packages=[*find_packages(include=["dgen_mmpose*"]), "dgen_mmpose.configs", "dgen_mmpose.configs._base_"],
    package_dir={"dgen_mmpose.configs": "configs"},
    package_data={
        "dgen_mmpose.study": ["*.csv", "*.html"],
        "dgen_mmpose.inference": ["*.safetensors"],
        "dgen_mmpose.inference.report": ["*.html"],
    },
)
