"hijoputa": "hijoputa"
