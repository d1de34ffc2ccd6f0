"""Cards as Discord's embeds, buttons and forms; acknowledgement and errors."""
