"""Lays out what the sources say of each word: its senses, its tags and its antonyms."""

from __future__ import annotations

from collections.abc import Iterable
from operator import itemgetter

import numpy as np

from shobdojal.graph.build.columns import columns_of, named
from shobdojal.graph.build.merge import Merged
from shobdojal.graph.build.usage_notes import offensive_senses
from shobdojal.graph.schema import BANGLA, ENGLISH, TAG_BITS, USE_TAGS
from shobdojal.graph.store.arrays import Arrays, row_starts

ZIPF_PER_CONFIDENCE = 5  # Of a synset's words, one that is ten times as common may be 0.2 less sure.


def sense_arrays(merged: Merged, word_index: dict[str, int], arrays: Arrays) -> Arrays:
    """By word, wordnet and part of speech, commonest first. Where a source has no order, lower ids come first."""
    table = columns_of(
        merged.senses.values(), rank=np.int32, uses=np.int32, source=np.int32, confidence=np.float32, offensive=bool
    )
    word = table["word"] = np.fromiter(map(word_index.__getitem__, map(itemgetter(0), merged.senses)), np.int32)
    synset = table["synset"] = np.fromiter(map(itemgetter(1), merged.senses), np.int32)
    table["offensive"] = _offensive(merged, word_index, table)
    pos, id_length = arrays["synset.pos"][synset], np.diff(arrays["synset.id.starts"])[synset]
    ranked = np.lexsort((synset, id_length, pos, -table["confidence"], table["rank"], table["rank"] == 0))
    table["order"] = _places(word, ranked[np.lexsort((-table["uses"][ranked], word[ranked]))])
    group = (word.astype(np.int64) * 2 + arrays["synset.language"][synset]) * 4 + pos
    order = ranked[np.argsort(group[ranked], kind="stable")]
    table["rank"] = _places(group, order)
    senses = named("sense", table, order) | {"sense.starts": row_starts(word, len(word_index))}
    return senses | _members(arrays | senses) | _removed(merged, word_index)


def _removed(merged: Merged, word_index: dict[str, int]) -> Arrays:
    gone = set(merged.removed_senses) - merged.senses.keys() if merged.removed_senses else ()
    rows = sorted((word_index[key], synset) for key, synset in gone if key in word_index)
    return named("removed", columns_of(rows, word=np.int32, synset=np.int32), np.arange(len(rows)))


def _places(group: np.ndarray, order: np.ndarray) -> np.ndarray:
    """Each row's place within its group, from 1, when the rows are in this order."""
    places = np.empty(len(order), np.int32)
    places[order] = np.arange(len(order)) - np.searchsorted(group[order], group[order]) + 1
    return places


def _offensive(merged: Merged, word_index: dict[str, int], table: Arrays) -> np.ndarray:
    """What the sources and WordNet's usage notes say of each sense, unless corrections say otherwise."""

    def is_among(senses: Iterable[tuple[str, str]]) -> np.ndarray:
        codes = [
            word_index[key] << 32 | merged.synset_index[synset_id]
            for key, synset_id in senses
            if key in word_index and synset_id in merged.synset_index
        ]
        return np.isin(table["word"].astype(np.int64) << 32 | table["synset"], codes)

    noted = (sense for source in merged.sources if source.kind == "wordnet" for sense in offensive_senses(source))
    cleared = np.isin(table["word"], [word_index[key] for key in merged.inoffensive if key in word_index])
    uncorrected = (table["offensive"] | is_among(noted)) & ~cleared & ~is_among(merged.sense_marks)
    return np.asarray(uncorrected | is_among(filter(merged.sense_marks.get, merged.sense_marks)))


def _members(arrays: Arrays) -> Arrays:
    """Each synset's Bangla senses. A word is typical of it if it is common, sure, and means little else."""
    rows = np.flatnonzero(arrays["word.language"][arrays["sense.word"]] == BANGLA)
    word, synset, confidence, order = (
        arrays[f"sense.{name}"][rows] for name in ("word", "synset", "confidence", "order")
    )
    typicality = arrays["word.zipf"][word] + ZIPF_PER_CONFIDENCE * confidence - np.log2(order)
    return {
        "member.starts": row_starts(synset, len(arrays["synset.pos"])),
        "member.row": rows[np.lexsort((-typicality.round(3), synset))].astype(np.int32),
    }


def tag_arrays(merged: Merged, word_index: dict[str, int], arrays: Arrays) -> Arrays:
    """An English word is offensive also if all its senses are. A correction may clear a word."""
    tags, leading = np.zeros(len(word_index), np.uint16), np.full(len(word_index), -1, np.int8)
    tags[[word_index[key] for key in merged.tags]] = list(merged.tags.values())
    for key, tag in merged.leading_tags.items():
        leading[word_index[key]] = USE_TAGS.index(tag)
    word, offensive = arrays["sense.word"], arrays["sense.offensive"]
    harmless = np.bincount(word[~offensive], minlength=len(tags))
    only_offensive = (np.diff(arrays["sense.starts"]) > 0) & (harmless == 0) & (arrays["word.language"] == ENGLISH)
    tags[only_offensive] |= TAG_BITS["offensive"]
    cleared = [word_index[key] for key in merged.inoffensive if key in word_index]
    tags[cleared] &= ~np.uint16(TAG_BITS["offensive"])
    return {"word.tags": tags, "word.leading_tag": leading}


def antonym_arrays(merged: Merged, word_index: dict[str, int]) -> Arrays:
    table = columns_of(
        (
            (word_index[word], word_index[other], *facts)
            for pair, facts in merged.antonyms.items()
            for word, other in (pair, pair[::-1])
        ),
        word=np.int32,
        other=np.int32,
        confidence=np.float32,
        source=np.int32,
    )
    order = np.lexsort((-table["confidence"], table["word"]))
    gone = sorted(merged.removed_antonyms - merged.antonyms.keys())
    removed = [[word_index[key] for key in pair] for pair in gone if all(key in word_index for key in pair)]
    return named("antonym", table, order) | {
        "antonym.starts": row_starts(table["word"], len(word_index)),
        "antonym.removed": np.array(removed, np.int32).ravel(),
    }
