"""Walking and looking along a line, and what would be so after a move or a turn."""

WE = "(i|you)"
MEETING = (
    "(having (reached|hit|met|seen|passed|crossed|stepped on)|reaching|hitting|meeting|seeing|passing|"
    "crossing|finding|encountering|(stepping|landing|walking|treading) (on|onto|over)|setting foot on)"
)
