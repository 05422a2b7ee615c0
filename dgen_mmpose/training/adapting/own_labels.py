"""The labels that the teacher was trained on, where they can help its student."""

from dataclasses import replace

from dgen_mmpose.core.console import Console
from dgen_mmpose.core.errors import UserError
from dgen_mmpose.core.marks import LABELS_FILE, is_model_labelled
from dgen_mmpose.inference.runs import Run
from dgen_mmpose.labels.read import read_labels
from dgen_mmpose.poses.folds import Fold
from dgen_mmpose.poses.labels import Labels
from dgen_mmpose.poses.sampling import choose_animals
from dgen_mmpose.poses.skeleton import Skeleton
from dgen_mmpose.training.setting import Setting


def own_labels(teacher: Run | None, skeleton: Skeleton, most: int, console: Console) -> Labels:
    """At most so many frames of its training part. Photographs are left out: a small network has no room for them."""
    none = Labels(skeleton, [], [])
    if teacher is None or not (file := teacher.folder / LABELS_FILE).exists():
        return none
    try:
        labels = read_labels(file).for_training(skeleton)
    except UserError:
        console.note(f"The pictures of {file} cannot all be read, so the student learns only from the teacher's poses.")
        return none
    trained = Fold.of_dataset(teacher.config.train_dataloader.dataset).divide(labels)["train"]
    trained = [animal for animal in trained if not is_model_labelled(animal.image)]
    if not trained or not Setting.of(labels.only(trained)).footage:
        return none
    pictures = {animal.image for animal in choose_animals(trained, most)}
    chosen = labels.only([animal for animal in trained if animal.image in pictures])
    return replace(chosen.with_origins(lambda origin: origin._replace(split="train")), notes=())
