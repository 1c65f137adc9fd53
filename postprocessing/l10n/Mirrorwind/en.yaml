ZebraDescription: "Mirrors stripes in every surface. They are smooth with 12:12 normals and jagged with the game's own."
StripesName: "Stripes"
StripesDescription: "How many stripes lie between straight down and straight up. More stripes show smaller errors."
