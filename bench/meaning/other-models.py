"""Scores the cases with models that the extension cannot load, for `npm run meaning -- --scores FILE`.

    pip install sentence-transformers
    python bench/meaning/other-models.py MODEL > FILE
"""
import json
import sys
from pathlib import Path

from sentence_transformers import CrossEncoder, SentenceTransformer

name = sys.argv[1]
pairs = []
for half in ("tuning", "held-out"):
    for page in Path(__file__).with_name(f"{half}.txt").read_text("utf8").strip().split("\n\n"):
        _, labels, *cases = page.split("\n")
        phrases = [case.split(": ", 1)[1].split(" => ")[0] for case in cases]
        pairs += [(phrase, label) for phrase in phrases for label in labels.split(" | ")]

if name.startswith("cross-encoder/"):
    # Its logits lie between about -12 and 12.
    scores = CrossEncoder(name).predict(pairs) / 24 + 0.5
else:
    texts = sorted({text for pair in pairs for text in pair})
    prefix = "query: " if "e5-" in name else ""
    encoded = SentenceTransformer(name).encode([prefix + text for text in texts], normalize_embeddings=True)
    vectors = dict(zip(texts, encoded))
    scores = [vectors[phrase] @ vectors[label] for phrase, label in pairs]

scored = {f"{phrase}\t{label}": float(score) for (phrase, label), score in zip(pairs, scores)}
json.dump({"name": name, "scores": scored}, sys.stdout)
