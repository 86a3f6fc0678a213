from shobdojal.cli.main import main

main()
