"""The trained T5 on CTranslate2, with 8-bit weights: what answers in a run with a learnt fusion."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from joblib import cpu_count
from scipy.special import softmax
from tokenizers import Tokenizer

from kqe.models.pretrained import quiet
from kqe.models.spelling import MAX_TOKENS, spell, target_tokens
from kqe.models.threads import apart
from kqe.types import Hypothesis

BATCH = 32


def convert_t5(work: Path, trained: Path, precision: str = "int8") -> Path:
    """Quantise the weights, and keep only the rows of the output layer that the model was trained to use."""
    from ctranslate2.converters.transformers import T5Loader
    from transformers import AutoTokenizer, T5ForConditionalGeneration

    quiet()
    model = T5ForConditionalGeneration.from_pretrained(trained / "best", use_safetensors=True)
    tokenizer = AutoTokenizer.from_pretrained(trained / "best")
    loader = T5Loader()
    spec, tokens = loader.get_model_spec(model), loader.get_vocabulary(model, tokenizer)
    loader.set_config(spec.config, model, tokenizer)
    used = getattr(model.config, "output_tokens", None) or range(len(tokens))
    kept = sorted({*used, tokenizer.pad_token_id, tokenizer.unk_token_id})  # CTranslate2 needs those two
    spec.decoder.embeddings.weight = model.shared.weight[kept]
    spec.decoder.projection.weight = model.lm_head.weight[kept]
    spec.decoder.projection.bias = np.where(np.isin(kept, used), 0, -1e4).astype(np.float32)
    spec.register_source_vocabulary(tokens)
    spec.register_target_vocabulary([tokens[index] for index in kept])
    spec.validate()
    spec.optimize(quantization=precision)
    (work / "model").mkdir(exist_ok=True)
    spec.save(str(work / "model"))
    tokenizer.backend_tokenizer.save(str(work / "model/tokenizer.json"))
    return work / "model"


@dataclass
class FastTranslator:
    """A word's posterior is here the product over its tokens, so that they and the end multiply to the reading's."""

    folder: Path
    precision: str = "int8"

    def __post_init__(self) -> None:
        folder, precision = self.folder, self.precision
        # One command is fastest on one thread; many are shared out among the cores.
        workers = min(cpu_count(), 4)
        self.model = apart(
            ctranslate2.Translator, str(folder), compute_type=precision, inter_threads=workers, intra_threads=1
        )
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()

    def can_read(self, command: str) -> bool:
        """Whether the model would see all of it: the tokenizer loses some characters and obeys a typed `</s>`."""
        return self.tokenizer.decode(self.tokenizer.encode(command).ids) == command

    def tokens(self, texts: Sequence[str]) -> list[list[str]]:
        return [self.tokenizer.encode(text).tokens for text in texts]

    def search(self, commands: Sequence[str], **options: Any) -> list[Any]:
        limits = {"max_batch_size": BATCH, "max_decoding_length": MAX_TOKENS, "min_decoding_length": 0}
        return self.model.translate_batch(self.tokens(commands), return_end_token=True, **limits, **options)

    def translate(self, commands: Sequence[str]) -> list[Hypothesis]:
        """Greedy decoding."""
        readings = []
        for found in self.search(commands, beam_size=1, return_logits_vocab=True):
            (tokens,), (steps,) = found.hypotheses, found.logits
            logits = np.array([np.asarray(step) for step in steps[: len(tokens)]], dtype=float)
            readings.append(
                spell(tokens, softmax(logits.reshape(len(tokens), -1), axis=1).max(axis=1).tolist(), math.prod)
            )
        return readings

    def runners_up(self, commands: Sequence[str], count: int, least: float = 0.0) -> list[list[list[str]]]:
        """For each command, the words of the likeliest readings that a beam search finds and that come to an end."""
        found = self.search(commands, beam_size=count, num_hypotheses=count, length_penalty=0, return_scores=True)
        likely = [compress(beams.hypotheses, np.exp(beams.scores) >= least) for beams in found]
        spelt = [[spell(tokens, [1.0] * len(tokens)) for tokens in hypotheses] for hypotheses in likely]
        return [[reading.words for reading in readings if reading.end] for readings in spelt]

    def score(self, commands: Sequence[str], readings: Sequence[Sequence[str]]) -> list[Hypothesis]:
        """How likely T5 finds readings that it did not write itself."""
        targets = [target_tokens(self.tokenizer, words) for words in readings]
        found = self.model.score_batch(self.tokens(commands), targets, max_batch_size=BATCH)
        scored = []
        for words, tokens, result in zip(readings, targets, found, strict=True):
            spelt = spell([*tokens, "</s>"], np.exp(result.log_probs).tolist(), math.prod)
            # A word with a character that T5 lacks comes back changed, and is one that it cannot write.
            scored.append(
                spelt if spelt.words == list(words) else Hypothesis(list(words), [0.0] * len(words), spelt.end)
            )
        return scored
