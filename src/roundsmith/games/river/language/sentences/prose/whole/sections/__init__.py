"""A section is one event or demand, with the conditions that belong to it. Most rules have just one."""
