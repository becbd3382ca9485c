"""The card table. It draws what a game declares and never names one."""
