# From the top folder: micromamba create -f environment.yml (or conda env create -f environment.yml).
# The dependencies are those of pyproject.toml, at the tested versions.
name: kqe
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - --constraint requirements.lock
      - --editable .[speech,voices,dev]
