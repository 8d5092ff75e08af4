from kqe.cli import main

raise SystemExit(main())
