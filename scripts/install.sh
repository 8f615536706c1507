#!/bin/sh
# Installs Maze Workbench for this user alone. "./install.sh remove" takes it away again.
set -eu
cd "$(dirname "$0")"

id=app.mazeworkbench.maze
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/maze
icon=$data/icons/$id.png
entry=$data/applications/$id.desktop

if [ "${1:-}" = remove ]; then
	rm -f "$program" "$icon" "$entry"
	echo "Removed Maze Workbench."
	exit
fi
install -D -m 755 maze "$program"
install -D -m 644 $id.png "$icon"
mkdir -p "$data/applications"
{
	grep -v -e '^Exec=' -e '^Icon=' -e '^$' $id.desktop
	printf 'Exec="%s" %%F\nIcon=%s\n' "$program" "$icon"
} >"$entry"
echo "Installed $program, and added Maze Workbench to the applications menu."
