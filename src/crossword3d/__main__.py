from crossword3d.cli.main import main

raise SystemExit(main())
