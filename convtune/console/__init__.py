"""What the commands and `convtune.torch.tune` show in a terminal."""
