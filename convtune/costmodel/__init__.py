"""Occupancy and predicted time. Families describe their work; nothing here knows one from another."""

from convtune.costmodel.ranking import Ranking, best_config, estimates, predict

__all__ = ["Ranking", "best_config", "estimates", "predict"]
