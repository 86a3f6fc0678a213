"""The method `hybrid`: two words are as alike as their best pair of everyday senses."""

from shobdojal.queries.words.hybrid.comparer import Hybrid

__all__ = ["Hybrid"]
