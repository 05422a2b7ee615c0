"""Score a trained model on labels, species by species."""

import argparse
import json
from dataclasses import replace
from pathlib import Path

from dgen_mmpose.cli.detector_options import add_detector_arguments
from dgen_mmpose.cli.label_options import add_label_arguments, labels_from
from dgen_mmpose.errors import UserError
from dgen_mmpose.outputs import require_unused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="RUN", help="the folder of a training run or of an export")
    add_label_arguments(parser)
    parser.add_argument("--species", action="append", metavar="NAME", help="score only this species or family")
    add_detector_arguments(parser, "the labelled boxes")
    parser.add_argument("--json", type=Path, metavar="FILE", help="write the scores here too")
    parser.add_argument("--show-dir", type=Path, metavar="DIR", help="draw each prediction here")


def run(args: argparse.Namespace) -> None:
    if not args.folder.is_dir():
        raise UserError(f"{args.folder} is not a run folder. Give the --out of dgen train, and then the labels.")
    for output in filter(None, (args.json, args.show_dir)):
        require_unused(output)
    labels = labels_from(args)

    from dgen_mmpose.datasets.folds import member_of
    from dgen_mmpose.evaluation.report import score_poses
    from dgen_mmpose.inference import Predictor, detectors, predictor, scoring
    from dgen_mmpose.outputs import write_whole
    from dgen_mmpose.runs import Run

    if args.species:
        labels = replace(labels, instances=list(filter(member_of(args.species, labels.instances), labels.instances)))
    if args.detector or args.boxes or predictor.is_export(args.folder):
        model = Predictor(args.folder, args.detector or detectors.DEFAULT, args.detector_weights, args.min_score)
        truth = labels.for_model(model.card.skeleton)
        poses = scoring.predict_labels(model, truth, bool(args.detector), args.boxes, args.show_dir)
        report = score_poses(truth, poses, model.card.seen)
    else:
        report = Run(args.folder).test(labels, args.show_dir)
    print(report.table())
    if args.json:
        write_whole(args.json, json.dumps(report.nested(), indent=2).encode())
